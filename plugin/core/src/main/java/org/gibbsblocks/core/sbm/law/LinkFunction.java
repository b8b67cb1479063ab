package org.gibbsblocks.core.sbm.law;

/** The scale on which covariates add to a connectivity, as in a generalised linear model. */
public enum LinkFunction {
  LOGIT,
  LOG,
  IDENTITY;

  /** No expected count is larger, so that sums of them stay finite. */
  private static final double LARGEST_COUNT = 1e100;

  public static LinkFunction of(EdgeLaw law) {
    return switch (law.support()) {
      case BINARY -> LOGIT;
      case COUNTS -> LOG;
      case REALS -> IDENTITY;
    };
  }

  /** A mean on this scale; infinite at the ends of its range. */
  public double apply(double mean) {
    return switch (this) {
      case LOGIT -> Math.log(mean / (1 - mean));
      case LOG -> Math.log(mean);
      case IDENTITY -> mean;
    };
  }

  public double mean(double predictor) {
    return switch (this) {
      case LOGIT -> 1 / (1 + Math.exp(-predictor));
      case LOG -> Math.min(LARGEST_COUNT, Math.exp(predictor));
      case IDENTITY -> predictor;
    };
  }

  /** The connection with so much added to its connectivity on this scale. */
  public Connection shifted(Connection connection, double by) {
    double own = apply(connection.connectivity());
    return Double.isInfinite(own) && !Double.isNaN(by)
        ? connection
        : new Connection(mean(own + by), connection.variance(), connection.presence());
  }
}
