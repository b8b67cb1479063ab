package org.gibbsblocks.core.ising.fit;

/**
 * What one term of a family is.
 *
 * @param name how messages call it: "the field of item 'A'", "the covariate 'water'"
 */
public record Parameter(Kind kind, String name) {
  /** A field is the same at each of its sites, and a covariate's term is weighted by its values. */
  public enum Kind {
    FIELD,
    COVARIATE,
    COUPLING
  }
}
