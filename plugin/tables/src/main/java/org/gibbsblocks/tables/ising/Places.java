package org.gibbsblocks.tables.ising;

/** Numbers the places of one table's rows, so that sorting by place gives the order of sites. */
interface Places {
  /** The place of each of these rows, which are one sample's. */
  int[] of(int[] sampleRows);

  /** The sites at these ascending places, of the sample with these rows. Equal ones are shared. */
  Sites sites(int[] sampleRows, int[] places);

  /** Whether some place has more than one row, in whichever samples. */
  boolean repeat();

  /** Such as "row 3, column 4", for a message. */
  String describe(int row);
}
