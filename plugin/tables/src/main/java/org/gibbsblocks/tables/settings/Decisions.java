package org.gibbsblocks.tables.settings;

import org.gibbsblocks.tables.input.Field;

/** Hears what a node makes of its automatic settings, so that a dialog need not guess at it. */
public interface Decisions {
  Decisions UNHEARD = new Decisions() {};

  default void column(String role, Field field) {}

  /** The option that the automatic one stands for on these inputs. */
  default <E extends Enum<E>> void choice(ChoiceSetting<E> setting, E option) {}

  /** The rows of an input, which are not read yet, may name other columns. */
  default void provisional() {}
}
