package org.gibbsblocks.tables.view;

/** One chart of a view. Each kind bounds its own size. */
public sealed interface Panel permits Lines, Heatmap, Intervals, NetworkDiagram {
  String title();

  /** A sentence under the title, or nothing. */
  String note();
}
