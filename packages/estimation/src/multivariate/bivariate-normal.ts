/**
 * A normal curve over one dimension's (θ, η), as a vector and a symmetric matrix. These are either its mean and
 * covariance, or its natural parameters Σ⁻¹μ and Σ⁻¹; `invert` turns each form into the other.
 */
export class BivariateNormal {
  theta = 0;
  eta = 0;
  thetaTheta = 0;
  thetaEta = 0;
  etaEta = 0;

  get determinant(): number {
    return this.thetaTheta * this.etaEta - this.thetaEta * this.thetaEta;
  }

  get isPositiveDefinite(): boolean {
    return this.thetaTheta > 0 && this.determinant > 0;
  }

  set(theta: number, eta: number, thetaTheta: number, thetaEta: number, etaEta: number): void {
    this.theta = theta;
    this.eta = eta;
    this.thetaTheta = thetaTheta;
    this.thetaEta = thetaEta;
    this.etaEta = etaEta;
  }

  /** Becomes first + weight·second. */
  combine(first: BivariateNormal, weight: number, second: BivariateNormal): void {
    this.theta = first.theta + weight * second.theta;
    this.eta = first.eta + weight * second.eta;
    this.thetaTheta = first.thetaTheta + weight * second.thetaTheta;
    this.thetaEta = first.thetaEta + weight * second.thetaEta;
    this.etaEta = first.etaEta + weight * second.etaEta;
  }

  /** Becomes the other form of `other`. */
  invert(other: BivariateNormal): void {
    const scale = 1 / other.determinant;
    this.thetaTheta = other.etaEta * scale;
    this.thetaEta = -other.thetaEta * scale;
    this.etaEta = other.thetaTheta * scale;
    this.multiplyVector(other);
  }

  /** Sets the vector to this matrix times `other`'s vector. */
  multiplyVector(other: BivariateNormal): void {
    this.theta = this.thetaTheta * other.theta + this.thetaEta * other.eta;
    this.eta = this.thetaEta * other.theta + this.etaEta * other.eta;
  }

  copy(other: BivariateNormal): void {
    this.set(other.theta, other.eta, other.thetaTheta, other.thetaEta, other.etaEta);
  }

  /** Raises the matrix's negative eigenvalues to 0. */
  dropNegativeEigenvalues(): void {
    const middle = (this.thetaTheta + this.etaEta) / 2;
    const gap = Math.hypot(this.thetaTheta - middle, this.thetaEta);
    const lower = middle - gap;
    if (lower >= 0) return;
    const scale = middle + gap > 0 ? (middle + gap) / (2 * gap) : 0;
    this.thetaTheta = scale * (this.thetaTheta - lower);
    this.thetaEta *= scale;
    this.etaEta = scale * (this.etaEta - lower);
  }
}

/** ln ∫ exp(h′x − x′Px/2) dx, less ln 2π, from both forms of a curve. */
export function logPartition(moments: BivariateNormal, natural: BivariateNormal): number {
  return (moments.theta * natural.theta + moments.eta * natural.eta + Math.log(moments.determinant)) / 2;
}
