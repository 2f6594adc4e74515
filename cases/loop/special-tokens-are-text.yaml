title: The names of a tokenizer's special tokens are plain text in a prompt, a result and an answer
spec: [LOOP-1, LOOP-3]
files: { tokens.txt: "<|endoftext|> <|im_start|> <|fim_prefix|> curlew\n" }
prompt: Explain <|endoftext|> to me.
turns:
  - { read: tokens.txt, request: { user: { contains: to me. } }, result: { contains: curlew } }
  - { shell: cat tokens.txt, result: { contains: curlew } }
  - say: The token <|endoftext|> parts two documents.
expect:
  exit: 0
  stdout: { contains: parts two documents. }
