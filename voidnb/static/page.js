var O=`/* Boxes and messages that any screen can use. */
.vn-host {
  width: 100%;
  min-width: 0;
  padding: 0 2px;
}
.vn.vn-ui {
  position: relative;
  container: screen / inline-size;
  width: 100%;
  outline: none;
  --vn-target: 30px;
  --vn-gap: 6px;
}
@media (pointer: coarse), (max-width: 600px) {
  .vn.vn-ui {
    --vn-target: 44px;
    font-size: 15px;
  }
}
.vn.vn-ui .vn {
  color-scheme: inherit;
  color: inherit;
  font: inherit;
}
.vn-ui *,
.vn-ui *::before {
  box-sizing: border-box;
}
.vn-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--vn-gap);
  min-width: 0;
}
.vn-column {
  display: flex;
  flex-direction: column;
  gap: var(--vn-gap);
  min-width: 0;
}
.vn-row:empty,
.vn-column:empty,
.vn-notices:empty {
  display: none;
}
.vn-ui .vn-off.vn-off {
  display: none;
}
.vn-strong {
  font-weight: 600;
}
.vn-nowrap {
  flex-wrap: nowrap;
}
.vn-grow {
  flex: 1 1 0;
  min-width: 0;
}
.vn-start {
  align-self: flex-start;
}
.vn-narrow {
  max-width: 460px;
}
/* The frame of a screen that stands alone. */
.vn-panel {
  padding: 12px 14px;
  border: 1px solid var(--vn-edge);
  border-radius: 10px;
  background: var(--vn-paper);
}
/* Two or more columns, which stack where there is no room. */
.vn-beside {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 16px;
}
.vn-beside > * {
  flex: 1 1 300px;
  min-width: 0;
}
.vn-ui .vn-figure {
  display: flex;
  flex-direction: column;
  min-width: 0;
  margin: 0;
}
.vn-ui .vn-plot {
  flex: 1 1 auto;
  min-height: 0;
  overflow: hidden;
  contain: size;
}
.vn-trouble {
  position: sticky;
  top: 0;
  z-index: 30;
  padding: 10px 14px;
  border: 2px solid var(--vn-bad);
  border-radius: 8px;
  background: var(--vn-paper);
  font-weight: 600;
}
.vn-progress {
  position: absolute;
  top: 56px;
  left: 50%;
  z-index: 30;
  padding: 8px 14px;
  border: 1px solid var(--vn-edge);
  border-radius: 8px;
  background: var(--vn-paper);
  box-shadow: 0 4px 16px #0006;
  translate: -50%;
}
.vn-term {
  position: relative;
  border-bottom: 1px dotted var(--vn-muted); /* Chromium can leave an offset underline behind when its words go */
  cursor: help;
  anchor-scope: --vn-term;
  anchor-name: --vn-term;
}
.vn-term:is(:hover, :focus)::after {
  content: attr(data-term);
  position: absolute;
  bottom: 100%;
  left: 0;
  z-index: 40;
  width: max-content;
  max-width: min(280px, 70vw);
  padding: 6px 10px;
  border-radius: 6px;
  background: #1b2330;
  box-shadow:
    0 0 0 1px #556173,
    0 4px 14px #0006;
  color: #f2f5f9;
  font:
    13px / 1.4 system-ui,
    sans-serif;
  white-space: normal;
  pointer-events: none;
}
/* Anchored to the window, a definition is clipped by no panel. */
@supports (position-area: top) {
  .vn-term:is(:hover, :focus)::after {
    position: fixed;
    inset: auto;
    position-anchor: --vn-term;
    position-area: top span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
  }
}
`;var T={progress:"voidnb:progress",standing:"voidnb:standing"},I="This browser is not keeping your progress, so it will be lost when you leave this page.",U="This clears your ticks, your answers and the drill's score. Start again?",x=e=>document.getElementById(e),S=!0;function E(e){try{return localStorage.getItem(T[e])??""}catch{return""}}function C(e){let n=[...document.querySelectorAll("[data-lesson]")];if(!e||!n.length)return;let{done:t,solved:i,carryOn:c,drill:g}=JSON.parse(e);for(let s of n){let{lesson:p="",exercises:f}=s.dataset,h=t.includes(p),k=i[p]&&!h?`${i[p]} of ${f}`:"";s.querySelector(".tick")?.replaceChildren(h?"\u2713":""),s.querySelector("small")?.replaceChildren(k)}x("done")?.replaceChildren(S?`${t.length} of ${n.length} done`:"not being kept"),x("drill")?.replaceChildren(S?g:I);let a=n.find(s=>s.dataset.lesson===c),u=`Carry on: ${a?.querySelector(".name")?.textContent}`;Object.assign(x("carry-on")??{},{hidden:!a,href:a?.href??"",textContent:u})}function y(e,n){try{localStorage.setItem(T[e],n)}catch{S=!1}e==="standing"&&C(n)}function L(e,n){addEventListener("storage",({key:t})=>(t===null||t===T[e])&&n(E(e))),addEventListener("pageshow",({persisted:t})=>t&&n(E(e))),n(E(e))}function Y(){confirm(U)&&(y("progress",""),y("standing",""),location.reload())}function R(){L("standing",C),document.querySelector(".bar details")?.addEventListener("toggle",()=>{let e=document.querySelector(".bar [aria-current]");e?.offsetParent?.scrollTo(0,e.offsetTop-120)}),Object.assign(x("start-again")??{},{hidden:!1,onclick:Y})}function F(e,n){if(L("progress",i=>e({kind:"progress",text:i})),!n)return;e({kind:"visit",text:n});let t=new IntersectionObserver(i=>{i.some(c=>c.isIntersecting)&&(t.disconnect(),e({kind:"finish",text:n}))});t.observe([...document.querySelectorAll(".words")].at(-1))}function j(e,n){let t=e.body?.pipeThrough(new DecompressionStream("gzip"));return new Response(t,{headers:{"Content-Type":n}})}var d=document.getElementById("status"),b=!1;function m(e,n){if(b)return;let t=Object.assign(document.createElement("progress"),{ariaLabel:e});n!==void 0&&(t.value=n),d.textContent===e?d.lastChild?.replaceWith(t):d.replaceChildren(e,t),d.hidden=!1}function N(){b||(d.hidden=!0,document.body.dataset.voidnb="ready")}function w(e,n=""){if(b)return;b=!0;let t=Object.assign(document.createElement("button"),{textContent:"Try again"});t.onclick=()=>location.reload(),d.replaceChildren(e,t),Object.assign(d,{className:"failed",role:"alert",hidden:!1,title:n}),document.body.dataset.voidnb="failed"}var D=17e6,M="Python could not be loaded, so the dice and controls will not work. You can still read this page. Check your connection, or use an up-to-date browser.",K="This site's dice and controls work only from a web address, and not from a folder. You can still read it.",q="Python has stopped, so the controls no longer answer. Reload this page to carry on.",z=e=>new URL(e,location.href).href;async function $(e){let n=await j(await fetch(e),"text/javascript").blob();return import(URL.createObjectURL(n))}function H(e,n){let t=new Worker(e.worker,{type:"module"}),i=o=>t.postMessage(o),c=$(e.frontEnd),g=new Map,a=new Map,u=Object.entries(n.cells??{}),s=0,p=!1;function f(o){w(p?q:M,String(o));for(let r of g.values())r.disconnected(q)}function h(){let[o,r]=u[s]??[];o&&i({kind:"cell",place:o,text:r})}function k({kind:o,place:r,text:P},{mount:W}){if(o==="show"){let l=Object.assign(document.createElement("div"),{className:"waking"});document.getElementById(r)?.append(l),a.set(r,l),g.set(r,W(l,A=>i({kind:"event",place:r,event:A})))}else if(o==="screen"){let l=a.get(r);for(;l?.previousSibling;)l.previousSibling.remove();l?.classList.remove("waking"),l&&r==="battle"&&scrollTo(0,0),a.delete(r),g.get(r)?.receive(JSON.parse(P))}else o==="ran"?(m("Bringing the page to life\u2026",++s/u.length),h()):(o==="progress"||o==="standing")&&y(o,P);s===u.length&&!a.size&&!document.body.dataset.voidnb&&(N(),document.querySelector(".vn-bridge")&&setTimeout(i,300,{kind:"idle"}))}if(c.catch(f),t.onerror=o=>f(o.message),t.onmessage=({data:o})=>{o.kind==="failed"?f(o.text):o.kind==="fetched"?m("Starting Python\u2026",Number(o.text)/D):o.kind==="started"?(p=!0,m("Bringing the page to life\u2026")):c.then(r=>k(o,r)).catch(f)},m("Starting Python\u2026"),t.postMessage({...e,runtime:z(e.runtime),library:z(e.library)}),n.scenario)i({kind:"scenario",place:"battle",text:n.scenario});else if(n.link){let o=new URLSearchParams(location.hash.slice(1)).get("battle")??"";i({kind:"link",place:"battle",text:o}),addEventListener("hashchange",()=>location.reload())}else F(i,n.lesson),h()}document.head.append(Object.assign(document.createElement("style"),{textContent:O}));var v=JSON.parse(document.getElementById("setup")?.textContent??"");if(v.parts&&location.protocol==="file:"&&!v.parts.worker.startsWith("data:"))w(K);else if(v.parts)try{H(v.parts,v.plan)}catch(e){w(M,String(e))}R();addEventListener("load",()=>{for(let e of document.querySelectorAll(".output:not(.still) > .picture"))e.scrollLeft=(e.scrollWidth-e.clientWidth)/2});
