package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Placement;

/**
 * The fast path of {@link GibbsKernel} for a two-state lattice: 64 sites a word (multi-spin coding;
 * Creutz, Jacobs and Rebbi 1979).
 *
 * <p>Rows are padded to an odd length, so that the cells' numbers alternate like a chequerboard and
 * a site's four neighbours lie at fixed distances among the bits of the other colour. The bulk,
 * which is the sites with those four neighbours and one shared field and coupling, is drawn a word
 * at a time. The rest, such as borders and the neighbours of holes, follow one by one. As in the
 * plain sweep, the random numbers taken do not depend on the configuration.
 */
final class PackedGibbsKernel implements MarkovKernel {
  private static final int NEIGHBOURS = 4;
  private static final int COUNTS = NEIGHBOURS + 1;
  private static final int DIGITS = 63;

  private final IsingModel model;
  private final int width;
  private final int margin;
  private final int wordsPerColour;
  private final int[] bitOfSite;
  private final long[] bulk;
  private final int[] rest;

  /** Binary digit d of P(up | k neighbours up), as all ones or none, at d x COUNTS + k. */
  private final long[] digits = new long[DIGITS * COUNTS];

  private PackedGibbsKernel(IsingModel model, Placement placement) {
    this.model = model;
    width = (int) placement.shape().columns() | 1;
    margin = width / (2 * Long.SIZE) + 2;
    wordsPerColour = (int) (placement.shape().rows() * width / (2 * Long.SIZE)) + 1 + 2 * margin;
    int[] cells = new int[model.graph().sites()];
    Arrays.setAll(cells, site -> placement.row(site) * width + placement.column(site));
    bitOfSite = Arrays.stream(cells).map(cell -> firstWord(cell & 1) * 64 + cell / 2).toArray();
    bulk = new long[2 * wordsPerColour];
    IntStream.range(0, cells.length)
        .filter(site -> hasFourNeighbours(site, cells))
        .findFirst()
        .ifPresent(typical -> fillBulk(typical, cells));
    rest = IntStream.range(0, cells.length).filter(i -> bit(bulk, bitOfSite[i]) == 0).toArray();
  }

  /** Nothing unless the model has two states and fills a good part of a lattice. */
  static Optional<PackedGibbsKernel> of(TargetModel target) {
    return target
        .graph()
        .placement()
        .filter(placement -> target.states() == 2 && placement.shape().neighbours() == NEIGHBOURS)
        .filter(placement -> placement.shape().sites() <= 4.0 * target.sites())
        .map(placement -> new PackedGibbsKernel(target.model(), placement));
  }

  @Override
  public MarkovChain start(int[] states) {
    long[] spins = new long[bulk.length];
    for (int site = 0; site < states.length; site++) {
      setBit(spins, bitOfSite[site], states[site]);
    }
    return new MarkovChain() {
      @Override
      public void sweep(UniformRandomProvider random) {
        sweepBulk(spins, 0, random);
        sweepBulk(spins, 1, random);
        sweepRest(spins, random);
      }

      @Override
      public int[] states() {
        int[] unpacked = new int[bitOfSite.length];
        for (int site = 0; site < unpacked.length; site++) {
          unpacked[site] = bit(spins, bitOfSite[site]);
        }
        return unpacked;
      }
    };
  }

  @Override
  public double sweepSeconds() {
    return 1e-9 * (60.0 * bulk.length + 15.0 * rest.length);
  }

  @Override
  public double chainBytes() {
    return 8.0 * bulk.length;
  }

  private int firstWord(int colour) {
    return colour * wordsPerColour + margin;
  }

  private boolean hasFourNeighbours(int site, int[] cells) {
    Graph graph = model.graph();
    boolean regular = graph.degree(site) == NEIGHBOURS;
    for (int k = 0; regular && k < NEIGHBOURS; k++) {
      int distance = Math.abs(cells[graph.neighbour(site, k)] - cells[site]);
      regular = distance == 1 || distance == width;
    }
    return regular;
  }

  private void fillBulk(int typical, int[] cells) {
    Graph graph = model.graph();
    double field = model.fields()[typical];
    double coupling = model.couplings()[graph.edge(typical, 0)];
    for (int site = 0; site < cells.length; site++) {
      boolean alike = hasFourNeighbours(site, cells) && model.fields()[site] == field;
      for (int k = 0; alike && k < NEIGHBOURS; k++) {
        alike = model.couplings()[graph.edge(site, k)] == coupling;
      }
      setBit(bulk, bitOfSite[site], alike ? 1 : 0);
    }
    for (int up = 0; up < COUNTS; up++) {
      double logOdds = 2 * (field + coupling * (2 * up - NEIGHBOURS));
      long fraction = (long) Math.scalb(LogOddsDraws.probability(logOdds), DIGITS);
      for (int digit = 0; digit < DIGITS; digit++) {
        digits[digit * COUNTS + up] = -((fraction >>> (DIGITS - 1 - digit)) & 1);
      }
    }
  }

  private void sweepBulk(long[] spins, int colour, UniformRandomProvider random) {
    int toLeft = (firstWord(1 - colour) - firstWord(colour)) * 64 + colour - 1;
    int end = firstWord(colour) + wordsPerColour - 2 * margin;
    for (int word = firstWord(colour); word < end; word++) {
      int left = word * 64 + toLeft;
      long drawn =
          draw(
              bulk[word],
              window(spins, left),
              window(spins, left + 1),
              window(spins, left - width / 2),
              window(spins, left + 1 + width / 2),
              new SplitMix64(random.nextLong()));
      spins[word] = (spins[word] & ~bulk[word]) | drawn;
    }
  }

  /**
   * Compares a uniform number with each site's probability, digit by digit. Every digit settles
   * half of the sites that are still open, so a word takes about seven.
   */
  private long draw(long sites, long a, long b, long c, long d, SplitMix64 uniform) {
    long odd = a ^ b ^ c ^ d;
    long twoOrThree = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
    long none = ~(a | b | c | d);
    long one = odd & ~twoOrThree;
    long two = twoOrThree & ~odd;
    long three = twoOrThree & odd;
    long four = a & b & c & d;
    long up = 0;
    long open = sites;
    for (int at = 0; open != 0 && at < DIGITS * COUNTS; at += COUNTS) {
      long digit =
          (none & digits[at])
              | (one & digits[at + 1])
              | (two & digits[at + 2])
              | (three & digits[at + 3])
              | (four & digits[at + 4]);
      long differs = digit ^ uniform.nextLong();
      up |= open & differs & digit;
      open &= ~differs;
    }
    return up;
  }

  private void sweepRest(long[] spins, UniformRandomProvider random) {
    Graph graph = model.graph();
    for (int site : rest) {
      double local = model.fields()[site];
      for (int k = graph.degree(site) - 1; k >= 0; k--) {
        int edge = graph.edge(site, k);
        local +=
            model.couplings()[edge] * (2 * bit(spins, bitOfSite[graph.across(edge, site)]) - 1);
      }
      setBit(spins, bitOfSite[site], LogOddsDraws.draw(2 * local, random.nextLong()));
    }
  }

  /** The 64 bits from any position on. */
  private static long window(long[] words, int from) {
    int shift = from & 63;
    return (words[from >>> 6] >>> shift) | ((words[(from >>> 6) + 1] << 1) << (63 - shift));
  }

  private static int bit(long[] words, int at) {
    return (int) (words[at >>> 6] >>> at) & 1;
  }

  private static void setBit(long[] words, int at, int value) {
    words[at >>> 6] ^= (long) (bit(words, at) ^ value) << at;
  }
}
