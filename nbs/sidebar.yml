website:
  sidebar:
    contents:
      - index.ipynb
      - section: Tutorials
        contents: "tutorials/*.ipynb"
      - troubleshooting.ipynb
      - benchmarks.ipynb
      - section: Guarantees
        contents: "guarantees/*.ipynb"
      - section: Reference
        contents:
          - section: Sources
            contents: "api/sources/*.ipynb"
          - section: Tokens
            contents: "api/tokens/*.ipynb"
          - section: Corpus
            contents: "api/corpus/*.ipynb"
          - section: Batches
            contents: "api/batches/*.ipynb"
          - section: fastai
            contents: "api/learn/*.ipynb"
          - section: Workers, commands and the rest
            contents: "api/*.ipynb"
