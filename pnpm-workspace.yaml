packages:
  - apps/*
  - packages/*
  - tooling/*
