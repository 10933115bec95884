"""The one solver behind every machine. Start reading at `dual`, with docs/svm-solver.md."""
