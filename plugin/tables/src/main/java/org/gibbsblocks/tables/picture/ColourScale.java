package org.gibbsblocks.tables.picture;

import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.Heatmap.Scale;

/** The colours of a heatmap's values from {@code least} to {@code most}, as the page has them. */
record ColourScale(Heatmap.Colours colours, double least, double most) {
  // Okabe and Ito's colours and ColorBrewer's ramps, which colour-blind readers can tell apart.
  static final List<Color> PALETTE =
      of(0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x000000, 0xf0e442);
  static final List<Color> TWO_STATES = of(0xe3eef8, 0x08519c);

  private static final List<Color> SEQUENTIAL =
      of(0xf7fbff, 0x9ecae1, 0x4292c6, 0x08519c, 0x08306b);
  private static final List<Color> DIVERGING = of(0xb2182b, 0xf4a582, 0xf7f7f7, 0x92c5de, 0x2166ac);
  private static final List<Color> ABOVE_WHITE =
      of(0xdeebf7, 0x9ecae1, 0x4292c6, 0x08519c, 0x08306b);
  private static final Color EMPTY = new Color(0xb9b9b9);
  private static final double LOGARITHMIC_RANGE = 1e5;

  static ColourScale of(Heatmap heatmap) {
    Heatmap.Colours colours = heatmap.colours();
    DoubleSummaryStatistics range =
        IntStream.range(0, heatmap.values().length)
            .mapToDouble(cell -> heatmap.values()[cell])
            .filter(Double::isFinite)
            .filter(value -> value > 0 || colours.scale() != Scale.LOGARITHMIC)
            .summaryStatistics();
    double least = range.getCount() == 0 ? 1 : range.getMin();
    double most = range.getCount() == 0 ? 1 : range.getMax();
    if (colours.scale() == Scale.LOGARITHMIC && least == 1 && most == 1) {
      return new ColourScale(
          Heatmap.Colours.states(colours.label(), List.of("absent", "present")), 0, 1);
    }
    double reach = least == 0 && most == 0 ? 1 : Math.max(-least, most);
    return switch (colours.scale()) {
      case PROBABILITY -> new ColourScale(colours, 0, 1);
      case DIVERGING -> new ColourScale(colours, -reach, reach);
      case STATES -> new ColourScale(colours, 0, Math.max(1, colours.states().size() - 1));
      case LOGARITHMIC ->
          new ColourScale(
              colours, Math.min(Math.max(least, most / LOGARITHMIC_RANGE), most / 10), most);
      case SEQUENTIAL ->
          least < most
              ? new ColourScale(colours, least, most)
              : new ColourScale(colours, Math.min(0, least), reach);
    };
  }

  private static List<Color> of(int... codes) {
    return IntStream.of(codes).mapToObj(Color::new).toList();
  }

  /** Whether each state has a colour of its own, rather than a place on the ramp. */
  boolean isDiscrete() {
    return colours.scale() == Scale.STATES && colours.states().size() <= PALETTE.size();
  }

  Color colour(double value) {
    if (Double.isNaN(value)) {
      return EMPTY;
    }
    if (isDiscrete()) {
      return (colours.states().size() == 2 ? TWO_STATES : PALETTE).get((int) value);
    }
    if (colours.scale() != Scale.LOGARITHMIC) {
      return along((value - least) / (most - least));
    }
    return value < least ? Color.WHITE : along(Math.log(value / least) / Math.log(most / least));
  }

  /** The ramp's colour at a share of its length. */
  Color along(double share) {
    List<Color> ramp =
        switch (colours.scale()) {
          case DIVERGING -> DIVERGING;
          case LOGARITHMIC -> ABOVE_WHITE;
          default -> SEQUENTIAL;
        };
    double place = Math.max(0, Math.min(1, share)) * (ramp.size() - 1);
    int stop = Math.min((int) place, ramp.size() - 2);
    float[] mixed = ramp.get(stop).getRGBColorComponents(null);
    float[] next = ramp.get(stop + 1).getRGBColorComponents(null);
    for (int part = 0; part < mixed.length; part++) {
      mixed[part] += (float) (place - stop) * (next[part] - mixed[part]);
    }
    return new Color(mixed[0], mixed[1], mixed[2]);
  }

  String label() {
    return colours.label() + (colours.scale() == Scale.LOGARITHMIC ? " (log scale)" : "");
  }

  /** What the ramp stands for at a share of its length. */
  String labelAt(double share) {
    double linear = least + share * (most - least);
    return switch (colours.scale()) {
      case STATES -> colours.states().get((int) Math.round(linear));
      case LOGARITHMIC -> NumberAxis.rounded(least * Math.pow(most / least, share), 2);
      default -> NumberAxis.rounded(linear, digits());
    };
  }

  /** Enough to tell close values apart, such as log-likelihoods. */
  int digits() {
    double size = Math.max(Math.abs(least), Math.abs(most));
    return 3 + (int) Math.max(0, Math.min(4, Math.log10(size / (most - least))));
  }
}
