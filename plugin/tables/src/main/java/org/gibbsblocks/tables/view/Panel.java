package org.gibbsblocks.tables.view;

/** One chart of a view, or a choice between charts. Each kind bounds its own size. */
public sealed interface Panel
    permits Lines, Heatmap, Intervals, NetworkDiagram, AdjacencyMatrix, Choice {
  String title();

  /** A sentence under the title, or nothing. */
  String note();

  /** What stands for this panel where nothing can be chosen or zoomed. */
  default Panel picture() {
    return this;
  }
}
