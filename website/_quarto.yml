project:
  type: website
  output-dir: ../site

website:
  title: textocvp
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Home
        href: index.md
      - text: TextOCVP in five minutes
        href: nbs/tour.ipynb
      - section: The course
        contents: nbs/[0-9]*.ipynb
      - section: Manual
        contents: docs/*.md
      - section: Model cards
        contents: docs/cards/*.md
      - section: API reference
        contents: reference/*.md
      - CHANGELOG.md

execute:
  enabled: false # The notebooks bring their stored outputs.

format:
  html:
    theme: cosmo
    css: style.css
    toc: true
    code-copy: true
    code-overflow: wrap
    grid:
      sidebar-width: 280px
      body-width: 950px
      margin-width: 200px
