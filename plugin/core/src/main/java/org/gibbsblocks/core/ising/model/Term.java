package org.gibbsblocks.core.ising.model;

/**
 * What one parameter adds to: {@code fields} holds {@link Spins#fieldIndex field indices}, and
 * {@code edges} the edges whose couplings it enters. Only conditioning gives a term both.
 */
public record Term(WeightedSet fields, WeightedSet edges) {
  /**
   * A field on these sites, weighted for a covariate. {@code state} is read only where each state
   * has a field.
   */
  public static Term field(Spins spins, WeightedSet sites, int state) {
    return new Term(
        sites.spread(spins.fieldsPerSite(), spins.fieldIndex(0, state)), WeightedSet.EMPTY);
  }

  /** How many fields and edges it enters. */
  public int size() {
    return fields.size() + edges.size();
  }

  public static Term coupling(WeightedSet edges) {
    return new Term(WeightedSet.EMPTY, edges);
  }
}
