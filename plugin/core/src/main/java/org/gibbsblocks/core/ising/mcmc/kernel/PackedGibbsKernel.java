package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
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

  private final IsingModel model;
  private final int width;
  private final int margin;
  private final int wordsPerColour;
  private final int[] bitOfSite;
  private final long[] bulk;
  private final int[] rest;

  /** P(up) of a site like the bulk, as a fraction of 2^63, by its neighbours and those up. */
  private final long[][] fractions = new long[NEIGHBOURS + 1][NEIGHBOURS + 1];

  private final long[] digits;

  /**
   * For each of the rest, its degree, or -1 where it is not like the bulk; then its neighbours'
   * bits, or 0, which is in the margin and never up.
   */
  private final int[] around;

  private PackedGibbsKernel(IsingModel model, Placement placement) {
    this.model = model;
    width = (int) placement.shape().columns() | 1;
    margin = width / (2 * Long.SIZE) + 2;
    wordsPerColour = (int) (placement.shape().rows() * width / (2 * Long.SIZE)) + 1 + 2 * margin;
    int[] cells = new int[model.graph().sites()];
    Arrays.setAll(cells, site -> placement.row(site) * width + placement.column(site));
    bitOfSite = Arrays.stream(cells).map(cell -> firstWord(cell & 1) * 64 + cell / 2).toArray();
    bulk = new long[2 * wordsPerColour];
    int typical =
        IntStream.range(0, cells.length)
            .filter(site -> hasFourNeighbours(site, cells))
            .findFirst()
            .orElse(-1);
    for (int site = 0; site < cells.length; site++) {
      setBit(
          bulk, bitOfSite[site], hasFourNeighbours(site, cells) && isLike(site, typical) ? 1 : 0);
    }
    rest = IntStream.range(0, cells.length).filter(i -> bit(bulk, bitOfSite[i]) == 0).toArray();
    around = listNeighbours(typical);
    if (typical >= 0) {
      fillFractions(typical);
    }
    digits = WordDraws.table(fractions[NEIGHBOURS]);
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
    WordDraws draws = new WordDraws(digits, wordsAtOnce());
    return new MarkovChain() {
      @Override
      public void sweep(UniformRandomProvider random) {
        sweepBulk(spins, 0, draws, random);
        sweepBulk(spins, 1, draws, random);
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
  public Moves moves() {
    return Moves.SITES;
  }

  @Override
  public double chainBytes() {
    return 8.0 * bulk.length + WordDraws.BYTES_PER_WORD * wordsAtOnce();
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

  /** Whether a site has the field and couplings of the typical one, if there is one. */
  private boolean isLike(int site, int typical) {
    Graph graph = model.graph();
    boolean alike = typical >= 0 && model.fields()[site] == model.fields()[typical];
    for (int k = 0; alike && k < graph.degree(site); k++) {
      alike = model.couplings()[graph.edge(site, k)] == model.couplings()[graph.edge(typical, 0)];
    }
    return alike;
  }

  private int[] listNeighbours(int typical) {
    Graph graph = model.graph();
    int[] listed = new int[rest.length * (NEIGHBOURS + 1)];
    for (int k = 0; k < rest.length; k++) {
      int at = k * (NEIGHBOURS + 1);
      listed[at] = isLike(rest[k], typical) ? graph.degree(rest[k]) : -1;
      for (int other = 0; other < listed[at]; other++) {
        listed[at + 1 + other] = bitOfSite[graph.neighbour(rest[k], other)];
      }
    }
    return listed;
  }

  private void fillFractions(int typical) {
    double field = model.fields()[typical];
    double coupling = model.couplings()[model.graph().edge(typical, 0)];
    for (int degree = 0; degree <= NEIGHBOURS; degree++) {
      for (int up = 0; up <= degree; up++) {
        double logOdds = 2 * (field + coupling * (2 * up - degree));
        fractions[degree][up] =
            (long) Math.scalb(LogOddsDraws.probability(logOdds), WordDraws.DIGITS);
      }
    }
  }

  private int wordsAtOnce() {
    return Math.min(WordDraws.MOST_WORDS, wordsPerColour - 2 * margin);
  }

  private void sweepBulk(long[] spins, int colour, WordDraws draws, UniformRandomProvider random) {
    int toLeft = (firstWord(1 - colour) - firstWord(colour)) * 64 + colour - 1;
    int end = firstWord(colour) + wordsPerColour - 2 * margin;
    for (int first = firstWord(colour); first < end; first += wordsAtOnce()) {
      int count = Math.min(wordsAtOnce(), end - first);
      gather(spins, first, count, first * 64 + toLeft, draws);
      long[] drawn = draws.draw(count, random);
      for (int k = 0; k < count; k++) {
        spins[first + k] = (spins[first + k] & ~bulk[first + k]) | drawn[k];
      }
    }
  }

  /** {@code left} is the bit of the first site's left neighbour. */
  private void gather(long[] spins, int first, int count, int left, WordDraws draws) {
    int above = left - width / 2;
    int below = left + 1 + width / 2;
    for (int k = 0; k < count; k++) {
      draws.set(
          k,
          bulk[first + k],
          window(spins, left, k),
          window(spins, left + 1, k),
          window(spins, above, k),
          window(spins, below, k));
    }
  }

  private void sweepRest(long[] spins, UniformRandomProvider random) {
    for (int k = 0; k < rest.length; k++) {
      int at = k * (NEIGHBOURS + 1);
      long uniform = random.nextLong();
      int state;
      if (around[at] < 0) {
        state = LogOddsDraws.draw(logOdds(spins, rest[k]), uniform);
      } else {
        int up =
            bit(spins, around[at + 1])
                + bit(spins, around[at + 2])
                + bit(spins, around[at + 3])
                + bit(spins, around[at + 4]);
        state = (int) (((uniform >>> 1) - fractions[around[at]][up]) >>> 63);
      }
      setBit(spins, bitOfSite[rest[k]], state);
    }
  }

  private double logOdds(long[] spins, int site) {
    Graph graph = model.graph();
    double local = model.fields()[site];
    for (int k = graph.degree(site) - 1; k >= 0; k--) {
      int edge = graph.edge(site, k);
      local += model.couplings()[edge] * (2 * bit(spins, bitOfSite[graph.across(edge, site)]) - 1);
    }
    return 2 * local;
  }

  /** The 64 bits that start so many words after any position. */
  private static long window(long[] words, int from, int later) {
    int word = (from >>> 6) + later;
    return (words[word] >>> from) | ((words[word + 1] << 1) << ~from);
  }

  private static int bit(long[] words, int at) {
    return (int) (words[at >>> 6] >>> at) & 1;
  }

  private static void setBit(long[] words, int at, int value) {
    words[at >>> 6] ^= (long) (bit(words, at) ^ value) << at;
  }
}
