settings: { contextWindow: 100000 }
timeout: 60s
files:
  # Real bulk, for a harness that counts for itself. Six copies are about 85,000 tokens.
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 800 }
side:
  compaction: [{ say: The numbers were all of five digits., times: forever }]
