package org.gibbsblocks.tables.chain.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.gibbsblocks.core.chain.ChainSampler;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.chain.StateShares;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Panel;

/** One group's chain, ready to sample; each state is written as soon as it is drawn. */
final class SampledChain implements Result {
  private static final int SAMPLES_SHOWN = 10_000;
  private static final int POSITIONS_SHOWN = 10_000;
  private static final int STATES_SHOWN = 1 << 18;
  private static final int SHORTEST_WITH_SHARES = 200;
  private static final int ROWS_BETWEEN_REPORTS = 4096;

  private final ChainTable table;
  private final GibbsChain chain;
  private final long samples;
  private final long firstSample;
  private final long seed;
  private final ChainSampler sampler;
  private final StateShares shares;
  private final int[][] shown;

  SampledChain(Job job) {
    Run run = job.run();
    table = ChainTable.read(job, ChainExtent.Observed.NOWHERE, run.part(0, 0.3));
    chain = table.chain();
    samples = job.get(CommonSettings.SAMPLES);
    firstSample = job.get(CommonSettings.FIRST_SAMPLE);
    seed = job.samplingSeed();
    if ((double) samples * chain.length() > PositionSet.MOST) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The output would have %,d x %,d rows, and the limit is a billion. Lower the setting"
                  + " samples or length.",
              samples,
              chain.length()));
    }
    sampler = new ChainSampler(chain, run.part(0.3, 1));
    run.claim(StateShares.BYTES + HeatmapBuilder.BYTES, "The view", "Give Java more memory.");
    shares = new StateShares(table, PositionSet.range(chain.first(), chain.last()), "Share");
    int positions = (int) Math.min(chain.length(), POSITIONS_SHOWN);
    int most = Math.min(SAMPLES_SHOWN, STATES_SHOWN / positions);
    shown = new int[(int) Math.min(samples, most)][positions];
  }

  @Override
  public void write(Outputs outputs, Run run) {
    outputs
        .writer(ChainSamplerNode.SUMMARY)
        .whole(samples)
        .whole(chain.length())
        .whole(chain.states())
        .real(sampler.logZ())
        .text(Option.idOf(table.scale()))
        .endRow();
    SampleWriter rows = new SampleWriter(outputs.writer(ChainSamplerNode.SEQUENCES), run);
    for (long sample = 0; sample < samples; sample++) {
      sampler.draw(seed, firstSample + sample, run, rows);
    }
  }

  /** Takes the states of all samples, one after another. */
  private final class SampleWriter implements IntConsumer {
    private final TableWriter out;
    private final Run run;
    private long written;

    SampleWriter(TableWriter out, Run run) {
      this.out = out;
      this.run = run;
    }

    @Override
    public void accept(int state) {
      int sample = (int) (written / chain.length());
      int index = (int) (written % chain.length());
      if (written++ % ROWS_BETWEEN_REPORTS == 0) {
        run.progress((double) written / samples / chain.length(), "Drawing the samples");
      }
      shares.add(index, state, 1.0 / samples);
      if (sample < shown.length && index < shown[sample].length) {
        shown[sample][index] = state;
      }
      out.whole(firstSample + sample).whole(chain.first() + index).text(table.name(state)).endRow();
    }
  }

  @Override
  public List<Panel> panels() {
    List<Panel> panels = new ArrayList<>(List.of(firstSamples()));
    if (samples > 1 || chain.length() > SHORTEST_WITH_SHARES) {
      panels.addAll(shares.panels());
    }
    return panels;
  }

  private Heatmap firstSamples() {
    int positions = shown[0].length;
    HeatmapBuilder picture =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("Sequence", shown.length, i -> Long.toString(firstSample + i)),
            HeatmapBuilder.Axis.of("Position", positions, i -> Long.toString(chain.first() + i)),
            Heatmap.Colours.states("State", table.names()));
    for (int sample = 0; sample < shown.length; sample++) {
      for (int index = 0; index < positions; index++) {
        picture.add(sample, index, shown[sample][index]);
      }
    }
    String someSamples = shown.length < samples ? "The first " + shown.length + " samples. " : "";
    String somePositions =
        positions < chain.length() ? "The first " + positions + " positions." : "";
    return picture.build(
        "Samples", ("Exact, independent samples. " + someSamples + somePositions).strip());
  }
}
