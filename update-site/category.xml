<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.gibbsblocks.feature" version="0.0.0">
    <category name="org.gibbsblocks"/>
  </feature>
  <category-def name="org.gibbsblocks" label="Gibbs and Block Models">
    <description>Exact Gibbs and Ising inference, and stochastic block models</description>
  </category-def>
</site>
