packages:
  - packages/*
  - apps/*

# A bare clone installs on its first script.
verifyDepsBeforeRun: install
allowBuilds:
  bun: true
  esbuild: true
  node: true
  "@google/genai": false
  "@openrouter/sdk": false
  ai: false
  koffi: false
  onnxruntime-node: false
  protobufjs: false
