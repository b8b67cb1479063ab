package org.knime.core.node.workflow;

public abstract class VariableType<T> {
  public static final class StringType extends VariableType<String> {
    public static final StringType INSTANCE = null;
  }

  public static final class IntType extends VariableType<Integer> {
    public static final IntType INSTANCE = null;
  }

  public static final class LongType extends VariableType<Long> {
    public static final LongType INSTANCE = null;
  }

  public static final class DoubleType extends VariableType<Double> {
    public static final DoubleType INSTANCE = null;
  }

  public static final class BooleanType extends VariableType<Boolean> {
    public static final BooleanType INSTANCE = null;
  }
}
