package org.gibbsblocks.tables.settings;

import java.util.List;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;

/** When a setting applies. It is data, so that a dialog can follow it while the user types. */
public sealed interface Condition {
  static Condition always() {
    return new All(List.of());
  }

  static Condition connected(InPort port) {
    return new Connected(port);
  }

  default Condition and(Condition other) {
    return new All(List.of(this, other));
  }

  default Condition or(Condition other) {
    return negate().and(other.negate()).negate();
  }

  default Condition negate() {
    return this instanceof Not not ? not.condition() : new Not(this);
  }

  boolean holds(Settings settings);

  /** A choice has one of these values. */
  record Chosen(ChoiceSetting<?> setting, List<String> ids) implements Condition {
    @Override
    public boolean holds(Settings settings) {
      return ids.contains(Option.idOf(settings.get(setting)));
    }
  }

  /** A flag is on. */
  record Checked(FlagSetting setting) implements Condition {
    @Override
    public boolean holds(Settings settings) {
      return settings.get(setting);
    }
  }

  /** An optional whole number is given. */
  record Given(OptionalWholeSetting setting) implements Condition {
    @Override
    public boolean holds(Settings settings) {
      return settings.get(setting).isPresent();
    }
  }

  /** An optional port has a table. */
  record Connected(InPort port) implements Condition {
    @Override
    public boolean holds(Settings settings) {
      return settings.isConnected(port);
    }
  }

  /** The opposite. */
  record Not(Condition condition) implements Condition {
    @Override
    public boolean holds(Settings settings) {
      return !condition.holds(settings);
    }
  }

  /** Every one of them. */
  record All(List<Condition> conditions) implements Condition {
    @Override
    public boolean holds(Settings settings) {
      return conditions.stream().allMatch(condition -> condition.holds(settings));
    }
  }
}
