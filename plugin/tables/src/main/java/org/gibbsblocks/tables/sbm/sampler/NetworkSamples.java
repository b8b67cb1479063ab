package org.gibbsblocks.tables.sbm.sampler;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.sample.NetworkSampler;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.sbm.BlockPictures;
import org.gibbsblocks.tables.sbm.SideNames;
import org.gibbsblocks.tables.view.Panel;
import org.jspecify.annotations.Nullable;

/** Draws the samples as they are written, so that no edge is held. */
final class NetworkSamples implements Result {
  private static final double MOST_ROWS = 1e9;

  private final SampledModel recipe;
  private final BlockModel model;
  private final long seed;
  private final long first;
  private final long count;
  private final Cell kind;
  private final Cell law;
  private long edges;
  private double totalWeight;
  private @Nullable BlockPictures pictures;

  NetworkSamples(SampledModel recipe, Job job) {
    this.recipe = recipe;
    model = recipe.table().model();
    seed = job.samplingSeed();
    first = job.get(CommonSettings.FIRST_SAMPLE);
    count = job.get(CommonSettings.SAMPLES);
    kind = Cells.text(Option.idOf(model.kind()));
    law = Cells.text(Option.idOf(recipe.table().law()));
    job.run()
        .claim(
            (double) NetworkSampler.BYTES_PER_NODE * recipe.nodes().total(),
            "A network of " + recipe.nodes().total() + " nodes",
            "Lower the setting size, or give Java more memory.");
    double bound = new NetworkSampler(model, recipe.population(RandomStreams.of(seed))).edgeBound();
    double rows = count * Math.max(bound, recipe.nodes().total());
    if (rows > MOST_ROWS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The samples would fill about %,.0f rows, and the limit is %,.0f. Lower the settings"
                  + " size or samples.",
              rows,
              MOST_ROWS));
    }
  }

  @Override
  public void write(Outputs outputs, Run run) {
    TableWriter edgeRows = outputs.writer(SbmSamplerNode.EDGES);
    TableWriter nodeRows = outputs.writer(SbmSamplerNode.NODES);
    for (long done = 0; done < count; done++) {
      draw(first + done, edgeRows, nodeRows, run.part((double) done / count, (done + 1.0) / count));
    }
    TableWriter summary = outputs.writer(SbmSamplerNode.SUMMARY);
    summary.whole(count).whole(recipe.nodes().total());
    summary.real((double) edges / count).real(totalWeight / count).cell(kind).cell(law).endRow();
  }

  private void draw(long sample, TableWriter edgeRows, TableWriter nodeRows, Run run) {
    UniformRandomProvider random = RandomStreams.of(seed, sample);
    SampledNodes population = recipe.population(random);
    Cell number = Cells.whole(sample);
    for (int node = 0; node < recipe.nodes().total(); node++) {
      run.checkCancelled();
      nodeRows.cell(number).text(recipe.name(node));
      nodeRows.text(SideNames.name(model.kind(), recipe.nodes().sideOf(node)));
      nodeRows.whole(recipe.table().names().number(population.labels()[node])).endRow();
    }
    if (sample == first) {
      pictures = new BlockPictures(recipe.table(), population.labels(), recipe::name);
    }
    BlockPictures shown = sample == first ? pictures : null;
    NetworkSampler.EdgeSink sink =
        (source, target, weight) -> {
          edgeRows.cell(number).text(recipe.name(source)).text(recipe.name(target));
          edgeRows.real(weight).cell(kind).cell(law).endRow();
          edges++;
          totalWeight += weight;
          if (shown != null) {
            shown.add(source, target, weight);
          }
        };
    new NetworkSampler(model, population).draw(random, sink, run);
  }

  @Override
  public List<Panel> panels() {
    return Objects.requireNonNull(pictures).panels("Adjacency matrix of sample " + first);
  }
}
