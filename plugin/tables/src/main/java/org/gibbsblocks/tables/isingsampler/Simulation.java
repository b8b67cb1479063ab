package org.gibbsblocks.tables.isingsampler;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.mcmc.SamplingReport;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.ising.SiteTypes;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;

/** One model's samplers, tuned and ready. The samples are drawn as they are written. */
final class Simulation {
  private static final int BYTES_PER_SAMPLER = 2000;

  private final Scene input;
  private final Job job;
  private final List<Family> families;
  private final List<IsingModel> models = new ArrayList<>();
  private final List<IsingSampler> samplers = new ArrayList<>();

  private Simulation(Scene input, Job job) {
    this.input = input;
    this.job = job;
    families = input.model().families(input.designs(), input.labels(), job.run());
    for (Family family : families) {
      // The families' claim covers one model.
      claim(
          models.isEmpty()
              ? 0
              : IsingModel.bytes(family.spins(), family.graph().sites(), family.graph().edges()));
      models.add(family.model(input.model().parameters()));
    }
  }

  static Simulation plan(Scene input, Workload workload, Job job) {
    SampleRows.requireFits(input, job);
    workload.add(input);
    Simulation simulation = new Simulation(input, job);
    input.templates().forEach(template -> workload.add(simulation.addSampler(template)));
    return simulation;
  }

  private IsingSampler addSampler(Scene.Template template) {
    double count = input.templates().size();
    SamplingOptions options =
        new SamplingOptions(
            job.get(SamplerSettings.METHOD),
            job.get(SamplerSettings.BURN_IN),
            job.get(SamplerSettings.THINNING),
            seed(job.samplingSeed(), input.model().name(), template, count > 1));
    Run part = job.run().part(samplers.size() / count, (samplers.size() + 1) / count);
    part.progress(0, "Choosing how to draw");
    IsingSampler sampler =
        IsingSampler.of(models.get(template.design()), template.held(), options, part);
    claim(BYTES_PER_SAMPLER + sampler.bytes());
    samplers.add(sampler);
    return sampler;
  }

  private void claim(double bytes) {
    job.run().claim(bytes, "Holding the model", Scene.SMALLER);
  }

  /** Models and input samples each have a seed of their own, so that they are independent. */
  private static long seed(long seed, String model, Scene.Template template, boolean several) {
    String name = several ? model + "\n" + template.inputSample() : model;
    return name.isEmpty()
        ? seed
        : RandomStreams.of(seed, name.chars().asLongStream().toArray()).nextLong();
  }

  /** Writes all rows, and gives the view of the first template's samples. */
  SamplerView write(Outputs outputs, OutputColumns columns, TermRows terms, Run run) {
    SamplerView view = new SamplerView(input);
    Summary summary = new Summary();
    int count = samplers.size();
    for (int k = 0; k < count; k++) {
      Scene.Template template = input.templates().get(k);
      Family family = families.get(template.design());
      StatisticRows statistics =
          new StatisticRows(
              input.design(template).sites(),
              models.get(template.design()),
              outputs.writer(SamplerPorts.STATISTICS),
              columns);
      Consumer<Draw> samples =
          job.get(SamplerSettings.WRITE_SAMPLES)
              ? SampleRows.of(input, template, columns, outputs)
              : draw -> {};
      boolean shown = k == 0;
      Consumer<Draw> sink =
          draw -> {
            samples.accept(draw);
            terms.write(draw, input.model(), family);
            StatisticRows.Figures figures = statistics.write(draw);
            if (shown) {
              view.add(draw, figures);
            }
          };
      SamplingReport report =
          draw(k, columns.types().sample(), sink, run.part((double) k / count, (k + 1.0) / count));
      summary.add(report, job.get(CommonSettings.SAMPLES), template.held());
      report.chains().flatMap(SamplingReport.Chains::doubt).ifPresent(job::warn);
      if (shown) {
        view.add(report);
      }
    }
    summary.write(
        columns.startWithModel(outputs.writer(SamplerPorts.SUMMARY), input.model().name()));
    return view;
  }

  /** Of T templates, the t-th numbers its k-th sample (k - 1) T + t. */
  private SamplingReport draw(int template, ColumnType type, Consumer<Draw> sink, Run run) {
    long first = job.get(CommonSettings.FIRST_SAMPLE);
    String inputSample = input.templates().get(template).inputSample();
    Consumer<int[]> numbering =
        new Consumer<>() {
          private long number = (first - 1) * samplers.size() + template + 1;

          @Override
          public void accept(int[] states) {
            sink.accept(
                new Draw(
                    input.model().name(),
                    SiteTypes.cell(type, Long.toString(number), "sample"),
                    inputSample,
                    states));
            number += samplers.size();
          }
        };
    return samplers.get(template).draw(first, job.get(CommonSettings.SAMPLES), numbering, run);
  }
}
