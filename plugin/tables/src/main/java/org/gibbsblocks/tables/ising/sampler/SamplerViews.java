package org.gibbsblocks.tables.ising.sampler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Panel;

/** A {@link SamplerView} for each model and input sample, while they fit into a bounded heap. */
final class SamplerViews {
  private static final int MOST_SITES = 1 << 21;
  private static final int MOST_VIEWS = 200;

  private final int models;
  private final Map<String, OfModel> byModel = new LinkedHashMap<>();
  private long sites;
  private int opened;

  private record OfModel(int templates, List<SamplerView> views) {
    List<Panel> panels() {
      List<String> names = views.stream().map(SamplerView::inputSample).toList();
      return new Choice("Input sample", templates, names, k -> views.get(k).panels()).orOnly();
    }
  }

  SamplerViews(int models) {
    this.models = models;
  }

  /** The first always opens. */
  Optional<SamplerView> open(SamplingInput input, SamplingInput.Template template) {
    sites += input.design(template).sites().count();
    if (opened > 0 && (sites > MOST_SITES || opened == MOST_VIEWS)) {
      return Optional.empty();
    }
    opened++;
    int templates = input.templates().size();
    int views = (int) Math.min(MOST_VIEWS, (long) models * templates);
    SamplerView view = new SamplerView(input, template, views);
    byModel
        .computeIfAbsent(input.model().name(), name -> new OfModel(templates, new ArrayList<>()))
        .views()
        .add(view);
    return Optional.of(view);
  }

  List<Panel> panels() {
    List<OfModel> shown = List.copyOf(byModel.values());
    return new Choice("Model", models, List.copyOf(byModel.keySet()), k -> shown.get(k).panels())
        .orOnly();
  }
}
