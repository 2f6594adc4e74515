/** `lacking` keeps cases from running. `optional` keeps only some things from working. */
export interface Finding {
  subject: string;
  status: "ok" | "optional" | "lacking";
  detail: string;
  remedy?: string;
}

const INSTALLERS = {
  "apt-get": "sudo apt-get install",
  dnf: "sudo dnf install",
  pacman: "sudo pacman -S",
  apk: "sudo apk add",
  zypper: "sudo zypper install",
  brew: "brew install",
};

export function howToInstall(name: string): string {
  const installer = Object.entries(INSTALLERS).find(([manager]) => Bun.which(manager))?.[1];
  if (!installer) return `install the ${name} package`;
  return `${process.getuid?.() === 0 ? installer.replace("sudo ", "") : installer} ${name}`;
}
