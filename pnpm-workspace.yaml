packages:
  - packages/*
  - apps/*
  - bench
  - examples
  - git-install
  - test

# A bare clone installs on its first script.
verifyDepsBeforeRun: install
# A host installed beside a plugin would shadow the modules of the host that runs it.
autoInstallPeers: false
allowBuilds:
  bun: true
  esbuild: true
  node: true
  "@google/genai": false
  "@openrouter/sdk": false
  koffi: false
  onnxruntime-node: false
  protobufjs: false
permissions:
  ai:
    skills: false
