package org.gibbsblocks.core.ising.fit.pseudo;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;

class CodingSetsTest {
  @Property(tries = 200, seed = "1")
  void noSetHoldsTwoNeighbours(
      @ForAll @IntRange(min = 1, max = 7) int rows,
      @ForAll @IntRange(min = 1, max = 7) int columns,
      @ForAll boolean diagonals,
      @ForAll Boundary boundary) {
    Graph lattice = Lattice.of(new Shape(rows, columns, diagonals ? 8 : 4, boundary)).graph();
    int[] sources = IntStream.range(0, lattice.edges()).map(lattice::source).toArray();
    int[] targets = IntStream.range(0, lattice.edges()).map(lattice::target).toArray();
    for (Graph graph : List.of(lattice, Graph.of(lattice.sites(), sources, targets))) {
      CodingSets sets = new CodingSets(graph);
      for (int edge = 0; edge < sources.length; edge++) {
        int set = sets.of(sources[edge]);
        assertTrue(set == SiteSets.NO_SET || set != sets.of(targets[edge]));
      }
      long unused = IntStream.range(0, graph.sites()).filter(s -> sets.of(s) < 0).count();
      assertTrue(unused < (graph.placement().isPresent() ? rows + columns : 1));
    }
  }
}
