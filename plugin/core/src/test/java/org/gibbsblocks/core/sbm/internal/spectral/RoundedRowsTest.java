package org.gibbsblocks.core.sbm.internal.spectral;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

class RoundedRowsTest {
  @Property(tries = 50, seed = "1")
  void theProductIsThePlainOneToEightBitsATerm(@ForAll long seed) {
    Random random = new Random(seed);
    int nodes = 40;
    int width = 4 * (1 + random.nextInt(3));
    int[] starts = new int[nodes + 1];
    for (int node = 0; node < nodes; node++) {
      // Empty rows, short ones, and hubs that span several fetches.
      starts[node + 1] = starts[node] + random.nextInt(random.nextInt(10) == 0 ? 1500 : 4);
    }
    Adjacency matrix =
        new Adjacency(
            starts,
            random.ints(starts[nodes], 0, nodes).toArray(),
            random.doubles(starts[nodes]).toArray());
    double[] dense =
        random.doubles((long) nodes * width).map(u -> Math.pow(2 * u - 1, 5)).toArray();
    double[] sizes = Arrays.stream(dense).map(Math::abs).toArray();

    double[] product = new double[dense.length];
    RoundedRows rounded = new RoundedRows(dense, width);
    int cut = random.nextInt(nodes);
    rounded.addProduct(matrix, 0, cut, product);
    rounded.addProduct(matrix, cut, nodes, product);

    for (int node = 0; node < nodes; node++) {
      double[] plain = new double[width];
      double[] size = new double[width];
      matrix.gather(node, dense, plain);
      matrix.gather(node, sizes, size);
      for (int column = 0; column < width; column++) {
        assertEquals(plain[column], product[node * width + column], size[column] / 250 + 1e-30);
      }
    }
  }
}
