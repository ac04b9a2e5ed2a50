version: "2"
run:
  build-tags: [languages]
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, wastedassign]
  settings:
    misspell:
      locale: UK
      # Names in other people's APIs.
      ignore-rules: [color, canceled]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
