<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.gibbsblocks.feature" label="Gibbs and Block Models for KNIME"
    version="${bundle.version}" provider-name="Gibbs and Block Models contributors">
  <description>
Exact inference for Gibbs chains and for Ising and Potts models, and stochastic block models for
networks: fitting, sampling and link prediction on plain tables.
  </description>
  <copyright>Copyright the Gibbs and Block Models contributors.</copyright>
  <license url="LICENSE">
Gibbs and Block Models for KNIME is licensed under the Apache License, Version 2.0, and comes
without warranty of any kind. The licence's text is the file LICENSE of this feature.

It includes Apache Commons Math, Apache Commons RNG, Apache ECharts and Gson, under the same
licence. Parts of these are under BSD licences. The file NOTICE of this feature has their notices.
  </license>

  <plugin id="org.gibbsblocks.core" version="${bundle.version}" unpack="false"/>
  <plugin id="org.gibbsblocks.tables" version="${bundle.version}" unpack="false"/>
  <plugin id="org.gibbsblocks.knime" version="${bundle.version}" unpack="false"/>
</feature>
