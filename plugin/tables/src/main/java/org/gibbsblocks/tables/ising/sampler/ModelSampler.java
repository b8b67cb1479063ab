package org.gibbsblocks.tables.ising.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.mcmc.SamplingReport;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;

/** One model's samplers, tuned and ready. The samples are drawn as they are written. */
final class ModelSampler {
  private static final int BYTES_PER_SAMPLER = 2000;

  private final SamplingInput input;
  private final Job job;
  private final List<Family> families;
  private final List<IsingModel> models = new ArrayList<>();
  private final List<IsingSampler> samplers = new ArrayList<>();

  private ModelSampler(SamplingInput input, Job job) {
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

  static ModelSampler plan(SamplingInput input, SamplingWorkload workload, Job job) {
    SamplesWriter.requireFits(input, job);
    workload.add(input);
    ModelSampler simulation = new ModelSampler(input, job);
    input.templates().forEach(template -> workload.add(simulation.addSampler(template)));
    return simulation;
  }

  private IsingSampler addSampler(SamplingInput.Template template) {
    double count = input.templates().size();
    SamplingOptions options =
        new SamplingOptions(
            job.get(IsingSamplerSettings.METHOD),
            job.get(IsingSamplerSettings.BURN_IN),
            job.get(IsingSamplerSettings.THINNING),
            seed(job.samplingSeed(), input.model().name(), template, count > 1),
            job.get(CommonSettings.FIRST_SAMPLE) == 1 && job.get(CommonSettings.SAMPLES) == 1);
    Run part = job.run().part(samplers.size() / count, (samplers.size() + 1) / count);
    part.progress(0, "Choosing how to draw");
    IsingSampler sampler =
        IsingSampler.of(models.get(template.design()), template.held(), options, part);
    claim(BYTES_PER_SAMPLER + sampler.bytes());
    samplers.add(sampler);
    return sampler;
  }

  private void claim(double bytes) {
    job.run().claim(bytes, "Holding the model", SamplingInput.SMALLER);
  }

  /** Models and input samples each have a seed of their own, so that they are independent. */
  private static long seed(
      long seed, String model, SamplingInput.Template template, boolean several) {
    String name = several ? model + "\n" + template.inputSample() : model;
    return name.isEmpty()
        ? seed
        : RandomStreams.of(seed, name.chars().asLongStream().toArray()).nextLong();
  }

  /** Writes all rows, and shows the samples to the views. */
  void write(
      Outputs outputs,
      SamplerOutputColumns columns,
      TermsWriter terms,
      SamplerViews views,
      Run run) {
    SamplerSummary summary = new SamplerSummary();
    int count = samplers.size();
    for (int k = 0; k < count; k++) {
      SamplingInput.Template template = input.templates().get(k);
      Family family = families.get(template.design());
      StatisticsWriter statistics =
          new StatisticsWriter(
              input.design(template).sites(),
              models.get(template.design()),
              outputs.writer(SamplerPorts.STATISTICS),
              columns);
      Consumer<DrawnSample> samples =
          job.get(IsingSamplerSettings.WRITE_SAMPLES)
              ? SamplesWriter.of(input, template, columns, outputs)
              : draw -> {};
      Optional<SamplerView> view = views.open(input, template);
      Consumer<DrawnSample> sink =
          draw -> {
            samples.accept(draw);
            terms.write(draw, input.model(), family);
            StatisticsWriter.Figures figures = statistics.write(draw);
            view.ifPresent(shown -> shown.add(draw, figures));
          };
      SamplingReport report =
          draw(k, columns.types().sample(), sink, run.part((double) k / count, (k + 1.0) / count));
      summary.add(report, job.get(CommonSettings.SAMPLES), template.held());
      report.chains().flatMap(SamplingReport.Chains::doubt).ifPresent(job::warn);
      view.ifPresent(shown -> shown.add(report));
    }
    summary.write(
        columns.startWithModel(outputs.writer(SamplerPorts.SUMMARY), input.model().name()));
  }

  /** Of T templates, the t-th numbers its k-th sample (k - 1) T + t. */
  private SamplingReport draw(int template, ColumnType type, Consumer<DrawnSample> sink, Run run) {
    long first = job.get(CommonSettings.FIRST_SAMPLE);
    String inputSample = input.templates().get(template).inputSample();
    Consumer<int[]> numbering =
        new Consumer<>() {
          private long number = (first - 1) * samplers.size() + template + 1;

          @Override
          public void accept(int[] states) {
            sink.accept(
                new DrawnSample(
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
