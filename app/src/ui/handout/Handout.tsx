// The ways in which results go out.

import type { VNode } from "preact";

import { handout } from "../../work/route";
import { BoardTab } from "../show/Board";
import { PictureTab } from "../show/Picture";
import { PrizesTab } from "../show/Prizes";
import { CertificatesTab } from "./Certificates";
import { HandoutTabs } from "./Layout";
import { ListsTab } from "./Lists";
import { LookupTab } from "./Lookup";

const TABS = {
  results: ListsTab,
  certificates: CertificatesTab,
  board: BoardTab,
  prizes: PrizesTab,
  picture: PictureTab,
  lookup: LookupTab,
};

export function Handout(): VNode {
  const Tab = TABS[handout.value];
  return (
    <>
      <HandoutTabs />
      <Tab />
    </>
  );
}
