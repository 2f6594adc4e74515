settings: { output: json }
