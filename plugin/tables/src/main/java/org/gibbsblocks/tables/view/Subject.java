package org.gibbsblocks.tables.view;

/** What the names of an axis or a diagram stand for, and so what clicking one selects. */
public enum Subject {
  /** Nothing that can be selected. */
  OTHER,
  /** Items or named sites. */
  ITEM,
  /** The rows or the columns of a lattice, whose cells are sites. */
  COORDINATE,
  /** The blocks of the {@link AdjacencyMatrix} beside it, in their order. */
  BLOCK
}
