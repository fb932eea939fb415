<file type="pack" id="ats-atc" version="1.0.0" format="1">
  <title>ATS and ATC</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Japan's train protection, ATS-SN, ATS-P and ATC, with the other aids of a Japanese cab, to fit to any vehicle.</description>
</file>
