project:
  type: website
  render: ["*.ipynb", "tutorials/", "guarantees/", "api/"]

format:
  html:
    theme: [cosmo, theme.scss]
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: wrap
    grid:
      body-width: 1050px
      sidebar-width: 230px
      margin-width: 140px

website:
  title: textdl
  page-navigation: true
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 2

metadata-files: [nbdev.yml, sidebar.yml]
