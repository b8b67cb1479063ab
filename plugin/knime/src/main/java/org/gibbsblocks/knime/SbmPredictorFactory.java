package org.gibbsblocks.knime;

import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;

public final class SbmPredictorFactory extends AdapterFactory {
  public SbmPredictorFactory() {
    super(new SbmPredictorNode(), SbmPredictorDialog.class, NodeType.Predictor);
  }
}
