package org.gibbsblocks.core.ising.fit.hidden;

/** How closely a Log Z is found. Where exact sums are cheap, all three are exact. */
enum Effort {
  /** Belief propagation, and the field's Log Z from small squares: for the search. */
  SKETCH(0.003),
  /** One compressed pass of low rank: for the steps near the maximum, and its curvature. */
  ROUGH(0.05),
  /** With the rank raised until the estimated error is within the tolerance: for the result. */
  SURE(1);

  /** Exact sums are taken if they need no longer than this. */
  final double quickSeconds;

  Effort(double quickSeconds) {
    this.quickSeconds = quickSeconds;
  }
}
