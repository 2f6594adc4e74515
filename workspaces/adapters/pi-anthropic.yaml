# Pi has its own code for each provider's API. This is Anthropic's, with thinking.
name: pi-anthropic
extends: pi
home:
  .pi/agent/models.json:
    providers:
      standin: { baseUrl: "{{url}}", api: anthropic-messages, models: [{ id: standin, reasoning: true, input: [text, image] }] }
