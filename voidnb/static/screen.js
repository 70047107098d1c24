function o(e,r){return{show(t){e.dataset.traces=String(Object.keys(t).length)},close(){}}}export{o as mountFigure};
