package org.gibbsblocks.tables.ising.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.tables.data.Option;
import org.jspecify.annotations.Nullable;

/** The values of a model table's Term column. */
public enum TermKind implements Option {
  FIELD(null),
  ROW_FIELD(null),
  COVARIATE(null),
  COUPLING(null),
  HORIZONTAL_COUPLING(Direction.HORIZONTAL),
  VERTICAL_COUPLING(Direction.VERTICAL),
  DIAGONAL_COUPLING(Direction.DIAGONAL),
  ANTIDIAGONAL_COUPLING(Direction.ANTIDIAGONAL),
  CLASS_COUPLING(null);

  private final @Nullable Direction direction;

  TermKind(@Nullable Direction direction) {
    this.direction = direction;
  }

  public static TermKind of(Direction direction) {
    return Arrays.stream(values())
        .filter(kind -> kind.direction == direction)
        .findAny()
        .orElseThrow();
  }

  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public Optional<Direction> direction() {
    return Optional.ofNullable(direction);
  }

  public boolean isCoupling() {
    return this == COUPLING || this == CLASS_COUPLING || direction != null;
  }

  boolean isDiagonal() {
    return this == DIAGONAL_COUPLING || this == ANTIDIAGONAL_COUPLING;
  }
}
