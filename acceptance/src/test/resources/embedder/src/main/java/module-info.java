module embedder {
  requires dev.protontool.mail;
  requires dev.protontool.safety;
}
