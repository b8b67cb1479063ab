package org.gibbsblocks.core.ising.exact.order;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Placement;

/**
 * Orders for a lattice with 4 neighbours whose front is a staircase: one site in each track along
 * the longer side, at most one place from those of the next tracks. Such a front may start in a
 * corner, so that it reaches its full width late and leaves it early. In between, a band of tracks
 * moves from a valley to a peak at a time, which gives a pass on b tracks about b² / 2 steps and
 * not b - 1.
 */
public final class StaircaseOrder {
  private final Placement placement;
  private final boolean alongRows;
  private final int tracks;
  private final int length;
  private final int[] places;
  private final IntStream.Builder sites = IntStream.builder();

  private StaircaseOrder(Placement placement) {
    this.placement = placement;
    alongRows = placement.shape().columns() >= placement.shape().rows();
    tracks = (int) Math.min(placement.shape().rows(), placement.shape().columns());
    length = (int) Math.max(placement.shape().rows(), placement.shape().columns());
    places = IntStream.range(0, tracks).map(track -> -track).toArray();
  }

  /** Whether the sites fill enough of their rectangle to visit each cell. */
  public static boolean suits(Placement placement) {
    return placement.shape().neighbours() == 4
        && placement.shape().sites() <= 2.0 * placement.cells().length;
  }

  /** For bands of at least 3 tracks. */
  public static int[] order(Placement placement, int band) {
    return new StaircaseOrder(placement).order(band);
  }

  private int[] order(int band) {
    advance(0, tracks, track -> tracks - 1 - track);
    IntUnaryOperator lastStair = track -> length - track;
    for (int valley = lowest(lastStair); valley >= 0; valley = lowest(lastStair)) {
      int from = Math.max(0, Math.min(tracks - band, valley - (band - 1) / 2));
      advance(from, Math.min(tracks, from + band), lastStair);
    }
    advance(0, tracks, track -> length + tracks - 1 - track);
    return sites.build().toArray();
  }

  /** The track that is furthest behind among those short of their limit, or -1. */
  private int lowest(IntUnaryOperator limit) {
    int lowest = -1;
    for (int track = 0; track < tracks; track++) {
      if (places[track] < limit.applyAsInt(track)
          && (lowest < 0 || places[track] < places[lowest])) {
        lowest = track;
      }
    }
    return lowest;
  }

  /** Moves some tracks as far as they can go without touching the sites of any other. */
  private void advance(int from, int to, IntUnaryOperator limit) {
    for (boolean moved = true; moved; ) {
      moved = false;
      for (int track = to - 1; track >= from; track--) {
        int place = places[track];
        if (place < limit.applyAsInt(track)
            && (track == 0 || places[track - 1] >= place + (track == from ? 1 : 0))
            && (track == tracks - 1 || places[track + 1] >= place + (track == to - 1 ? 1 : 0))) {
          take(track, places[track]++);
          moved = true;
        }
      }
    }
  }

  private void take(int track, int place) {
    if (place >= 0 && place < length) {
      int site =
          Arrays.binarySearch(
              placement.cells(), alongRows ? track * length + place : place * tracks + track);
      if (site >= 0) {
        sites.add(site);
      }
    }
  }
}
