package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Option;

/**
 * One of an enum's constants, written as {@link Option} says. The first is the default.
 *
 * @param labels what a dialog shows for those options whose names will not do
 */
public record ChoiceSetting<E extends Enum<E>>(About about, Class<E> type, Map<E, String> labels)
    implements Setting<E> {
  public ChoiceSetting(About about, Class<E> type) {
    this(about, type, Map.of());
  }

  public String label(Enum<?> option) {
    return labels.getOrDefault(type.cast(option), Option.labelOf(option));
  }

  public List<E> options() {
    return List.of(type.getEnumConstants());
  }

  @Override
  public E defaultValue() {
    return options().get(0);
  }

  @Override
  public E parse(List<String> texts) {
    String text = about.single(texts);
    Optional<Boolean> flag = isSwitch() ? Booleans.of(Cells.text(text)) : Optional.empty();
    return Option.find(type, flag.map(String::valueOf).orElse(text))
        .orElseThrow(
            () ->
                about.refusal(
                    "must be one of " + Option.list(type) + ", not " + Names.quote(text) + "."));
  }

  /** Whether true and false are among the options. It then takes all that a flag takes. */
  public boolean isSwitch() {
    return Option.find(type, "true").isPresent() && Option.find(type, "false").isPresent();
  }

  public Condition is(E value) {
    return isOneOf(List.of(value));
  }

  public Condition isOneOf(List<E> values) {
    return new Condition.Chosen(this, values.stream().map(Option::idOf).toList());
  }
}
