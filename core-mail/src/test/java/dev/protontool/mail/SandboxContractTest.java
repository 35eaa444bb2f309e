package dev.protontool.mail;

class SandboxContractTest extends SandboxFixture implements MailboxContract, AsSeenContract {}
