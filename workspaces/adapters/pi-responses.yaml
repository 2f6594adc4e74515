# Pi has its own code for each provider's API. This is OpenAI's Responses, with reasoning.
name: pi-responses
extends: pi
home:
  .pi/agent/models.json:
    providers:
      standin: { api: openai-responses, models: [{ id: standin, reasoning: true, input: [text, image] }] }
