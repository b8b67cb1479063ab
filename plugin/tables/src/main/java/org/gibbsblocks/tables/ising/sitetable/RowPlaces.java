package org.gibbsblocks.tables.ising.sitetable;

import java.util.stream.Stream;
import org.gibbsblocks.tables.ising.sites.Sites;

/** Numbers the places of one table's rows, so that sorting by place gives the order of sites. */
interface RowPlaces {
  /** The place of each of these rows, which are one sample's. */
  int[] of(int[] sampleRows);

  /** The sites at these ascending places, of the sample with these rows. Equal ones are shared. */
  Sites sites(int[] sampleRows, int[] places);

  /** A number for a row's place that is the same in all samples. */
  long key(int row);

  /**
   * The pairs that would be neighbours if these places were one map. An end may be none of them.
   */
  Stream<long[]> neighbours(long[] keys);

  /** Such as "row 3, column 4", for a message. */
  String describe(int row);
}
