package org.gibbsblocks.tables.sbm.sampler;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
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
import org.gibbsblocks.tables.sbm.MembershipsTable;
import org.gibbsblocks.tables.sbm.SideNames;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.sbm.terms.NodeCovariate;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Panel;
import org.jspecify.annotations.Nullable;

/** Draws the samples as they are written, so that no edge is held. */
final class NetworkSamples implements Result {
  private static final double MOST_ROWS = 1e9;

  /** The view draws samples again, as many as have this many rows. */
  private static final double MOST_ROWS_SHOWN = 2e6;

  private static final int MOST_SHOWN = 2000;

  private final SampledModel sampled;
  private final BlockModel model;
  private final long seed;
  private final long first;
  private final long count;
  private final Cell kind;
  private final Cell law;
  private final boolean withLayer;
  private long edges;
  private double totalWeight;
  private List<Panel> panels = List.of();

  NetworkSamples(SampledModel sampled, Job job) {
    this.sampled = sampled;
    model = sampled.table().model();
    seed = job.samplingSeed();
    withLayer =
        job.headers()
            .find(SbmSamplerNode.BLOCKS)
            .flatMap(header -> header.find(LayerNames.COLUMN))
            .isPresent();
    first = job.get(CommonSettings.FIRST_SAMPLE);
    count = job.get(CommonSettings.SAMPLES);
    kind = Cells.text(Option.idOf(model.kind()));
    law = Cells.text(Option.idOf(sampled.table().law()));
    job.run()
        .claim(
            (double) NetworkSampler.BYTES_PER_NODE * sampled.nodes().total(),
            "A network of " + sampled.nodes().total() + " nodes",
            "Lower the setting size, or give Java more memory.");
    SampledNodes population = sampled.population(RandomStreams.of(seed));
    double bound =
        sampled
            .covariates()
            .filter(SampledCovariates::listsAllPairs)
            .map(own -> own.values().grid().count())
            .orElseGet(
                () ->
                    sampled.table().layers().stream()
                        .mapToDouble(layer -> new NetworkSampler(layer, population).edgeBound())
                        .sum());
    double rows = count * Math.max(bound, sampled.nodes().total());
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
    summary.whole(count).whole(sampled.nodes().total());
    summary.real((double) edges / count).real(totalWeight / count).cell(kind).cell(law).endRow();
  }

  private void draw(long sample, TableWriter edgeRows, TableWriter nodeRows, Run run) {
    UniformRandomProvider random = RandomStreams.of(seed, sample);
    SampledNodes population = sampled.population(random);
    Cell number = Cells.whole(sample);
    for (int node = 0; node < sampled.nodes().total(); node++) {
      run.checkCancelled();
      nodeRows.cell(number).text(sampled.name(node));
      nodeRows.text(SideNames.name(model.kind(), sampled.nodes().sideOf(node)));
      nodeRows.whole(sampled.table().names().number(population.labels()[node]));
      for (NodeCovariate covariate :
          sampled.known().map(MembershipsTable::covariates).orElse(List.of())) {
        nodeRows.cell(covariate.cells().get(node));
      }
      nodeRows.endRow();
    }
    SamplePicture shown = sample == first ? new SamplePicture(sampled, population) : null;
    sampled.draw(population, random, layer -> sink(number, layer, edgeRows, shown), run);
    if (shown != null) {
      panels = choice(shown, run.quiet());
    }
  }

  private NetworkSampler.EdgeSink sink(
      Cell sample, int layer, TableWriter out, @Nullable SamplePicture shown) {
    SampledCovariates covariates = sampled.covariates().orElse(null);
    return (source, target, weight) -> {
      boolean edge = covariates == null || Math.abs(weight) > 0;
      if (edge || (covariates != null && covariates.listsAllPairs())) {
        out.cell(sample).text(sampled.name(source)).text(sampled.name(target));
        out.realOrMissing(weight).cell(kind).cell(law);
        if (withLayer) {
          out.text(sampled.table().layerNames().name(layer));
        }
        if (covariates != null) {
          covariates.write(layer, source, target, out);
        }
        out.endRow();
      }
      edges += edge ? 1 : 0;
      totalWeight += edge ? weight : 0;
      if (shown != null) {
        shown.add(layer, source, target, weight);
      }
    };
  }

  /** A sample depends on its number alone, so the view draws the later ones again. */
  private List<Panel> choice(SamplePicture firstPicture, Run run) {
    double rows = (double) edges + sampled.nodes().total();
    long shown = (long) Math.max(1, Math.min(MOST_SHOWN, MOST_ROWS_SHOWN / rows));
    List<String> names =
        LongStream.range(first, first + Math.min(count, shown)).mapToObj(Long::toString).toList();
    Choice samples =
        new Choice(
            Choice.SAMPLE,
            count,
            names,
            k -> (k == 0 ? firstPicture : drawAgain(first + k, run)).panels(first + k));
    return samples.orOnly();
  }

  private SamplePicture drawAgain(long sample, Run run) {
    UniformRandomProvider random = RandomStreams.of(seed, sample);
    SampledNodes population = sampled.population(random);
    SamplePicture picture = new SamplePicture(sampled, population);
    sampled.draw(
        population,
        random,
        layer -> (source, target, weight) -> picture.add(layer, source, target, weight),
        run);
    return picture;
  }

  @Override
  public List<Panel> panels() {
    return panels;
  }
}
