package org.gibbsblocks.core.ising.fit.problem;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * The sites of one sample that have the same terms and surroundings, so that a sum over the sites
 * needs one of each class: a map of any size has a few dozen. It takes a round or two of colour
 * refinement (Weisfeiler and Leman 1968), each linear in the sites and edges. Colours are 64-bit
 * hashes, so the chance that two of c classes are taken for one is c² / 2^65.
 */
public final class SiteClasses {
  private static final int FEWEST_SITES = 1000;
  private static final int FEWEST_SITES_PER_CLASS = 4;
  private static final double BYTES_PER_SITE = 22;

  /** Keeps an edge without terms from mixing to 0. */
  private static final long EDGE = 0xBF58476D1CE4E5B9L;

  private final int[] ofSite;
  private final FirstSites firsts;

  /** The sites that stand for all, ascending, and how many each stands for. */
  public interface Representatives {
    int count();

    int site(int k);

    int size(int k);

    /** Each of so many sites stands for itself, unless there are classes. */
    static Representatives of(int sites, Optional<SiteClasses> classes) {
      return classes.isPresent() ? classes.get().firsts : new EverySite(sites);
    }
  }

  private record FirstSites(int[] sites, int[] sizes) implements Representatives {
    @Override
    public int count() {
      return sites.length;
    }

    @Override
    public int site(int k) {
      return sites[k];
    }

    @Override
    public int size(int k) {
      return sizes[k];
    }
  }

  private record EverySite(int count) implements Representatives {
    @Override
    public int site(int k) {
      return k;
    }

    @Override
    public int size(int k) {
      return 1;
    }
  }

  private SiteClasses(int[] ofSite, FirstSites firsts) {
    this.ofSite = ofSite;
    this.firsts = firsts;
  }

  /** What the classes of a cohort's samples may take, once they are found. */
  public static double bytes(Cohort cohort) {
    int sites = cohort.family().graph().sites();
    return sites < FEWEST_SITES ? 0 : 8.0 * sites * cohort.samples().size();
  }

  /**
   * The sites by their label, the terms of their field, and the terms of each of their edges with
   * what its other end shows. Nothing where they are too few or too varied for that to pay.
   */
  public static Optional<SiteClasses> of(
      SiteStatistics design, IntToLongFunction label, IntUnaryOperator shown, Run run) {
    int sites = design.graph().sites();
    return sites < FEWEST_SITES
        ? Optional.empty()
        : run.withClaim(
            BYTES_PER_SITE * sites,
            "Comparing the sites",
            "Use fewer sites.",
            () -> number(colours(design, label, shown)));
  }

  private static long[] colours(
      SiteStatistics design, IntToLongFunction label, IntUnaryOperator shown) {
    Graph graph = design.graph();
    int perSite = design.spins().fieldsPerSite();
    long[] colours = new long[graph.sites()];
    int[] ends = new int[graph.edges() == 0 ? 0 : colours.length];
    for (int site = 0; site < colours.length; site++) {
      long colour = stir(label.applyAsLong(site));
      for (int field = site * perSite; field < (site + 1) * perSite; field++) {
        colour = design.fields().hash(field, stir(~colour));
      }
      colours[site] = mix(colour);
    }
    for (int site = 0; site < ends.length; site++) {
      ends[site] = shown.applyAsInt(site);
    }
    for (int edge = 0; edge < graph.edges(); edge++) {
      long terms = design.edges().hash(edge, 0) + EDGE;
      colours[graph.source(edge)] += mix(terms + ends[graph.target(edge)]);
      colours[graph.target(edge)] += mix(terms + ends[graph.source(edge)]);
    }
    return colours;
  }

  /** A site's class, from 0. */
  public int of(int site) {
    return ofSite[site];
  }

  /** The first site of a site's class. */
  public int firstLike(int site) {
    return firsts.site(ofSite[site]);
  }

  /** One to one, and enough to tell small numbers apart. */
  static long stir(long value) {
    long bits = value * 0x9E3779B97F4A7C15L;
    return bits ^ (bits >>> 29);
  }

  /** One to one, and each bit of the result depends on all that are given. */
  static long mix(long value) {
    return stir(stir(value ^ (value >>> 32)));
  }

  private static Optional<SiteClasses> number(long[] colours) {
    int most = colours.length / FEWEST_SITES_PER_CLASS;
    int[] first = new int[most];
    int[] sizes = new int[most];
    int[] ofSite = new int[colours.length];
    // Open addressing, with a class plus 1 in each slot that is taken.
    int[] slots = new int[4 * Integer.highestOneBit(most)];
    int count = 0;
    for (int site = 0; site < colours.length; site++) {
      int slot = (int) colours[site] & (slots.length - 1);
      while (slots[slot] != 0 && colours[first[slots[slot] - 1]] != colours[site]) {
        slot = (slot + 1) & (slots.length - 1);
      }
      if (slots[slot] == 0) {
        if (count == most) {
          return Optional.empty();
        }
        first[count] = site;
        slots[slot] = ++count;
      }
      ofSite[site] = slots[slot] - 1;
      sizes[ofSite[site]]++;
    }
    return Optional.of(
        new SiteClasses(
            ofSite, new FirstSites(Arrays.copyOf(first, count), Arrays.copyOf(sizes, count))));
  }
}
