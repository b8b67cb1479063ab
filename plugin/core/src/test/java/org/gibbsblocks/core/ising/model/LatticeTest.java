package org.gibbsblocks.core.ising.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LatticeTest {
  @Property(tries = 300, seed = "1")
  void joinsJustTheCellsThatTouch(@ForAll long seed, @ForAll Boundary boundary) {
    Lattice lattice = random(new Random(seed), boundary);
    Shape shape = lattice.shape();
    Graph graph = lattice.graph();
    int pairs = 0;
    for (int a = 0; a < graph.sites(); a++) {
      for (int b = 0; b < a; b++) {
        int down = distance(lattice.row(a) - lattice.row(b), lattice.rows(), shape.wrapsRows());
        int along =
            distance(
                lattice.column(a) - lattice.column(b), lattice.columns(), shape.wrapsColumns());
        boolean touch = shape.neighbours() == 4 ? down + along == 1 : Math.max(down, along) == 1;
        assertEquals(touch, graph.edgeBetween(a, b) >= 0);
        pairs += touch ? 1 : 0;
      }
    }
    assertEquals(pairs, graph.edges());
    assertTrue(lattice.hasHoles() || shape.edges() == pairs);
  }

  @Property(tries = 500, seed = "2")
  void theOuterRingBordersWhatAFloodFromOutsideReaches(@ForAll long seed) {
    Lattice lattice = random(new Random(seed), Boundary.FIXED);
    boolean[][] outside = new boolean[lattice.rows() + 2][lattice.columns() + 2];
    flood(lattice, outside, 0, 0);
    BitSet expected = new BitSet();
    for (int site = 0; site < lattice.graph().sites(); site++) {
      for (Direction direction : lattice.shape().directions()) {
        for (int sign = -1; sign <= 1; sign += 2) {
          if (outside[1 + lattice.row(site) + sign * direction.rowStep()][
              1 + lattice.column(site) + sign * direction.columnStep()]) {
            expected.set(site);
          }
        }
      }
    }
    assertEquals(expected, lattice.outerRing());
  }

  @Test
  void aUniformModelIsKnownForOne() {
    Shape shape = new Shape(4, 5, 8, Boundary.CYLINDER);
    UniformLattice uniform =
        new UniformLattice(
            shape,
            Spins.potts(3),
            new double[] {0, 1, 2},
            Map.of(Direction.VERTICAL, 0.5, Direction.ANTIDIAGONAL, -1.0));
    IsingModel model = uniform.on(Lattice.of(shape));
    UniformLattice found = UniformLattice.of(model).orElseThrow();
    for (Direction direction : Direction.values()) {
      assertEquals(uniform.coupling(direction), found.coupling(direction));
    }
    model.couplings()[model.couplings().length - 1]++;
    assertFalse(UniformLattice.of(model).isPresent());
  }

  @Test
  void aGraphHasNoLoopAndNoEdgeTwice() {
    assertThrows(IllegalArgumentException.class, () -> Graph.of(2, new int[] {1}, new int[] {1}));
    assertThrows(
        IllegalArgumentException.class, () -> Graph.of(2, new int[] {0, 1}, new int[] {1, 0}));
  }

  private static Lattice random(Random random, Boundary boundary) {
    Shape shape =
        new Shape(
            1 + random.nextInt(8), 1 + random.nextInt(8), random.nextBoolean() ? 4 : 8, boundary);
    double kept = 0.5 + 0.25 * random.nextInt(3);
    return Lattice.of(
        shape,
        IntStream.range(0, (int) shape.sites())
            .filter(cell -> random.nextDouble() < kept)
            .toArray());
  }

  private static int distance(int difference, int side, boolean wraps) {
    return Math.min(Math.abs(difference), wraps ? side - Math.abs(difference) : side);
  }

  private static void flood(Lattice lattice, boolean[][] outside, int row, int column) {
    if (row >= 0
        && row < outside.length
        && column >= 0
        && column < outside[0].length
        && !outside[row][column]
        && lattice.site(row - 1, column - 1) < 0) {
      outside[row][column] = true;
      for (int sign = -1; sign <= 1; sign += 2) {
        flood(lattice, outside, row + sign, column);
        flood(lattice, outside, row, column + sign);
      }
    }
  }
}
