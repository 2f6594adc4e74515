timeout: 45s
