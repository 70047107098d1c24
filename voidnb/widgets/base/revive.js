// anywidget gives a script two seconds to load, and past that drops the kernel's messages for good. A busy
// browser can take longer, so hand the messages back to ipywidgets, and ask for whatever was missed.
async function revive(model) {
  const real = await model.widget_manager.get_model(model.get("_id"));
  try {
    await real._handle_comm_msg({ content: { data: {} } });
    return false;
  } catch {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real.comm?.on_msg(ipywidgets._handle_comm_msg.bind(real));
    real.comm?.send({ method: "request_state" });
    return true;
  }
}

