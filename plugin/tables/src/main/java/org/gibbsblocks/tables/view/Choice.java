package org.gibbsblocks.tables.view;

import java.util.List;
import java.util.function.IntFunction;

/**
 * Alternatives, such as samples or models, of which the page shows one at a time. They are made one
 * by one, as long as the page has room. Choices with the same title and names change together.
 *
 * @param title what is chosen, such as "Sample"
 * @param count how many there are, of which the first have {@code names}
 */
public record Choice(String title, long count, List<String> names, IntFunction<List<Panel>> panels)
    implements Panel {
  /** The title under which a selection of sites is of one sample only. */
  public static final String SAMPLE = "Sample";

  public Choice(String title, List<String> names, IntFunction<List<Panel>> panels) {
    this(title, names.size(), names, panels);
  }

  /** The choice, or the panels themselves where there is nothing to choose. */
  public List<Panel> orOnly() {
    return count == 1 ? panels.apply(0) : List.of(this);
  }

  @Override
  public String note() {
    return "";
  }

  @Override
  public Panel picture() {
    return panels.apply(0).get(0).picture();
  }
}
